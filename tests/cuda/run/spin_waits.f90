print *, sum([((i * j, i = 1, 7), j = 1, 5)])
print '(8i6)', ((1000 * j + 10 * (mod(j, 4) + 1) + 9 - i, i = 1, 8), j = 1, 4)
end
