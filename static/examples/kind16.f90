program quadruple
  real(16) :: a(3) = [1, 2, 3]
  call show(a(1:3:2))
contains
  subroutine show(x)
    real(16) :: x(:)
    x(1) = x(1) + 2.0_16**(-100)  ! lost in any other kind
    print *, real(x(1) - 1, 8), digits(x)
  end
end
