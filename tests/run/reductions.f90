! Reductions and products of Flang's own random numbers. -O2 expands most in place, with
! other rounding, so the compensated sum is called by its name.
real :: a(9, 3), none(0)
integer(2) :: k(9, 3)
interface
  real(8) function compensated(a, file, line, dim, mask) bind(c, name='_FortranASumReal8')
    real(8) :: a(:)
    integer(8), value :: file, mask
    integer, value :: line, dim
  end
end interface
call random_number(a)
k = a*5
print *, compensated([1d16, spread(a(2, 1)*1d0, 1, 999)], 0_8, 0, 0, 0_8), norm2(a)
print '(9f8.3)', sum(a), sum(a, 1, a > .5), product(cmplx(a(1, :), 1))
print '(9f8.3)', matmul(a(:2, :), a(1, :)), matmul(a(:3:2, :), k(1, :)), dot_product(a(:, 1), a(:, 2))
print *, maxval(none), minval(k, 1), maxloc(k, back=.true.), minloc(a, 1, k > 9)
print *, findloc(k, 3.0), iparity(k), count(k > 1, 1), reduce(k, less, 1)
contains
  pure integer(2) function less(x, y)
    integer(2), value :: x, y
    less = x - y
  end
end
