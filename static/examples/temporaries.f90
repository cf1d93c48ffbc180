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
subroutine legacy(x)
  real :: x(2)
  print *, x
end
interface
  subroutine costs(a, b, p, q, n)
    real :: a(n), b(n)
    real, pointer :: p(:), q(:)
  end
end interface
real :: a(4) = [1, 2, 3, 4], b(4)
real, target :: c(3) = [5, 6, 7]
real, pointer :: p(:), q(:)
p => c(1:2)
q => c(2:3)
call costs(a, b, p, q, 4)
print *, a, c
end
