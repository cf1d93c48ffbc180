program shape_mismatch
  real :: a(5) = 1, b(5) = 2
  n = 4
  a(1:n) = b(2:n)  ! FAULT: shape-mismatch
  print *, a
end
