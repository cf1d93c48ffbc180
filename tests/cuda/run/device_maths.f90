real(8) :: x(5)
x = [(0.375d0 * i, i = 1, 5)]
print '(6f9.3)', (exp(-x(i)) * erf(x(i)), sin(x(i)) - cos(x(i)), 1 / sqrt(x(i)), x(i)**i / exp(x(i)), &
  sin(acos(-1d0) * x(i)), min(x(i), 1d0), i = 1, 5)
print '(6i4)', (leadz(i), trailz(i) + 3, 3 * i, ceiling(x(i)), nint(x(i)), merge(0, 1, popcnt(i) == 1), i = 1, 5)
print '(2f9.3)', cmplx(x, 1, 8) * (3, -4) / cmplx(1, x, 8) + 5 + cmplx(cos(x), sin(x), 8)
end
