! Reductions and products of Flang's own random numbers, to the last digit.
real :: a(9, 3), none(0)
integer(2) :: k(9, 3)
call random_number(a)
k = a*5
print *, sum(a), sum(a, 1, a > .5), product(cmplx(a(1, :), 1)), norm2(a)
print *, matmul(a(:2, :), a(1, :)), matmul(a(:3:2, :), k(1, :)), dot_product(a(:, 1), a(:, 2))
print *, maxval(none), minval(k, 1), maxloc(k, back=.true.), minloc(a, 1, k > 9)
print *, findloc(k, 3.0), iparity(k), count(k > 1, 1), reduce(k, less, 1)
contains
  pure integer(2) function less(x, y)
    integer(2), value :: x, y
    less = x - y
  end
end
