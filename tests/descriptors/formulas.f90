! Descriptors that are known only in part. `observe` turns this into formulas.mlir.
subroutine explicit(a, m, n, k)
  integer :: m, n, k
  real :: a(m, 0:n)
  print *, a(2:m-1, k)
  print *, a(k, ::2)
end

subroutine assumed(x, i, j)
  real(8) :: x(0:, :)
  print *, x(i:j, size(x, 2):1:-1)
end

subroutine deferred(p, h)
  integer, pointer :: p(:)
  integer, allocatable, target :: h(:, :)
  p(0:) => h(2, :)
end

subroutine strings(s, n)
  character(*) :: s(3)
  print *, s(::2)(2:n)
end

subroutine polymorphic(any)
  class(*), target :: any(:)
  class(*), pointer :: q(:, :)
  q(1:2, 1:3) => any(::2)
end
