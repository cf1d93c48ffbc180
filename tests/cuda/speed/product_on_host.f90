! Does a product of two matrices of 256 by 256 in loops, if it reads T.
module product_loops
  implicit none
  integer, parameter :: n = 256
contains
  subroutine on_host(a, b, c)
    real :: a(n, n), b(n, n), c(n, n), total
    integer :: i, j, k
    do j = 1, n
      do i = 1, n
        total = 0
        do k = 1, n
          total = total + a(i, k) * b(k, j)
        end do
        c(i, j) = total
      end do
    end do
  end subroutine
end module

program product
  use product_loops
  implicit none
  real :: a(n, n), b(n, n), c(n, n) = 0
  logical :: works
  integer :: i, j
  read *, works
  do j = 1, n
    do i = 1, n
      a(i, j) = mod(i + j, 5)
      b(i, j) = mod(i * j, 7)
    end do
  end do
  if (works) call on_host(a, b, c)
  print *, c(1, 1), sum(c)
end program
