integer :: x(80), all(80)
all = [(i, i = 1, 80)]
x = mod(all * all + all, 11) + all / 70
print *, count(mod(x, 3) == 0), merge(1, 0, any(x == 10)), merge(1, 0, minval(x) > 0), 65535
print '(20i3)', pack(all, mod(x, 3) == 0), (count(x == x(i) .and. (all - 1) / 32 == (i - 1) / 32), i = 1, 80)
end
