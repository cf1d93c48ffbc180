program for_c
  use iso_c_binding, only: c_double
  interface
    subroutine total(x) bind(c)  ! void total(CFI_cdesc_t *x)
      import
      real(c_double) :: x(:, :)
    end
  end interface
  real(c_double) :: a(4, 3) = 0.5
  call total(a(1:3:2, :))
end
subroutine total(x) bind(c)
  use iso_c_binding, only: c_double
  real(c_double) :: x(:, :)
  print *, sum(x)
end
