module samples
  use iso_c_binding, only: c_double, c_int8_t
  type, bind(c) :: sample
    integer(c_int8_t) :: flag
    real(c_double) :: weight
  end type
contains
  real(c_double) function weigh(s) bind(c)
    type(sample), value :: s
    weigh = s%flag * s%weight
  end
end
use samples
print *, weigh(sample(2, 1.25d0))
end
