integer :: v(1000), i
v = [(sum([(mod(7 * k, 13), k = 1, i - 1)]), i = 1, 1000)]
print '(10i7)', v(1:1000:37)
print *, v(1000) + mod(7000, 13), sum(v)
end
