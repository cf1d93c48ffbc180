program masked
  integer :: a(6) = [3, -1, 4, -1, -5, 9]
  where (a < 0)
    a = -a
  elsewhere
    a = 0
  end where
  print *, a
end
