program in_place
  real :: a(4) = [1, 2, 3, 4], b(4) = 1, c(4)
  c = 2 * a + b
  print '(4f5.1)', c
end
