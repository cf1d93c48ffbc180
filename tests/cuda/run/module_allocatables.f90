do n = 7, 20, 13
  print '(10f7.0)', (2.0 * i * i - (mod(3 * i, n) + 1)**2, i = 1, n)
end do
print *, .false.
end
