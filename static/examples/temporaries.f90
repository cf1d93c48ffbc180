subroutine costs(a, b, p, q, n)
  integer :: n
  real :: a(n), b(n)
  real, pointer :: p(:), q(:)
  b = a + 1.0                 ! in place at -O2
  a(2:n) = 2.0 * a(1:n-1)     ! the sides overlap
  p = q                       ! and these may
  where (a > 0.0) a = -a      ! the mask reads a
  call legacy(b(1:n:2))       ! not contiguous
end
