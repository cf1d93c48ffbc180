! Does a saxpy of 2**20 elements in loops, if it reads T.
module saxpy_loops
  implicit none
contains
  subroutine on_host(n, a, x, y)
    integer, value :: n
    real, value :: a
    real :: x(n), y(n)
    integer :: i
    do i = 1, n
      y(i) = a * x(i) + y(i)
    end do
  end subroutine
end module

program saxpy
  use saxpy_loops
  implicit none
  integer, parameter :: n = 2**20
  real, allocatable :: x(:), y(:)
  logical :: works
  integer :: i
  read *, works
  allocate(x(n), y(n))
  do i = 1, n
    x(i) = mod(i, 100)
    y(i) = 1
  end do
  if (works) call on_host(n, 2.0, x, y)
  print *, y(1), y(n)
end program
