! A function leaves its result unset on one path, and that becomes a subscript.
program result_not_set
  implicit none
  integer :: counts(2)
  counts(bucket(1.5)) = 1
  counts(bucket(0.0)) = 1 ! FAULT: uninitialized
contains
  integer function bucket(x)
    real, intent(in) :: x
    if (x > 0) bucket = 1
    if (x < 0) bucket = 2
  end function
end program
