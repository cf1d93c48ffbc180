real :: v(11, 9, 7) = 0
forall (i = 2:10, j = 2:8, k = 2:6) v(i, j, k) = 6 * i + 2 * k - 6 * k
print '(11f6.0)', v(:, 4, :)
print *, sum(v)
end
