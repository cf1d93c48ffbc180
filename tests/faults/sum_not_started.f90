! An accumulator is never set to zero. Adding to it is harmless; printing it is not.
program sum_not_started
  implicit none
  real :: total
  integer :: i
  do i = 1, 3
    total = total + sqrt(real(i))
  end do
  print *, total ! FAULT: uninitialized
end program
