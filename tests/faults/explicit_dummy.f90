! A dummy argument is declared longer than the array that is passed.
program explicit_dummy
  implicit none
  integer :: short(3)
  call fill(short, 6)
contains
  subroutine fill(v, n)
    integer :: n, v(n), i
    do i = 1, n
      v(i) = i ! FAULT: out-of-bounds
    end do
  end subroutine
end program
