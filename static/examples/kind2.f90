program half
  real(2) :: a(4) = [0.1, 1.0, 2049.0, 60000.0]
  call show(a(1:3:2))
contains
  subroutine show(x)
    real(2) :: x(:)
    print *, real(x), digits(x)
  end
end
