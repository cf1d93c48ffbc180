program pointer
  integer, target :: a(10) = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  integer, pointer :: p(:)
  p(0:) => a(2:10:2)
  p(0) = -1
  print *, lbound(p), ubound(p), a(2)
end
