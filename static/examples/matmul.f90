program gram
  real :: a(3, 2) = reshape([1, 2, 3, 4, 5, 6], [3, 2]), g(2, 2)
  g = matmul(transpose(a), a)
  print '(2f6.1)', g
end
