real(8) :: a(0:44, 30)
forall (i = 0:44, j = 1:30) a(i, j) = 0.5d0 * j * mod(i * j, 17)
print '(10f7.1)', a(3, :)
print *, sum(a(::2, :)), maxval(a(::2, :)), count(mod(a(::2, :), 1d0) /= 0)
end
