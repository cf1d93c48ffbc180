program bfloat
  real(3) :: a(4) = [0.1, 1.0, 257.0, 1e38]
  call show(a(1:3:2))
contains
  subroutine show(x)
    real(3) :: x(:)
    print *, x, digits(x)
  end
end
