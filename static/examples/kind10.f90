program extended
  real(10) :: a(3) = [1, 2, 3] / 3.0_10
  call show(a(1:3:2))
contains
  subroutine show(x)
    real(10) :: x(:)
    print *, x, digits(x)
  end
end
