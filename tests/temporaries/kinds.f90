module shapes
  interface
    function ramp(n)
      real :: ramp(n)
    end
    function grown(x)
      real :: x(:)
      real, allocatable :: grown(:)
    end
  end interface
contains
  subroutine overlaps(a, b, n, p, q)
    real :: a(n), b(n)
    real, pointer :: p(:), q(:)
    a(2:n) = a(1:n-1)
    a = b
    a = 0
    p = q * 2
    allocate(p(n))
  end
  subroutine ordered(a, k, n)
    real :: a(n)
    integer :: k(n)
    where (a > 0) a = a(n:1:-1)
    forall (i = 1:n) a(i) = a(n + 1 - i)
    k(k) = 0
  end
  subroutine arguments(a, c, m)
    real :: a(8), c(:), m(4, 4)
    call legacy(c, a(1:8:2), a + 1)
    m = matmul(m + 1, m)
    call other(shape(c))
  end
  subroutine results(a, w, n)
    real :: a(n)
    real, allocatable :: w(:)
    a = ramp(n) + a
    w = [grown(a), 1.0]
    w = pack(a, a > 0)
  end
end
