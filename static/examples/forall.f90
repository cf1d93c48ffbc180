program mirror
  integer :: a(5) = [1, 2, 3, 4, 5], b(5)
  forall (i = 1:5) b(i) = a(i)      ! needs no copy
  forall (i = 1:5) a(i) = a(6 - i)  ! reads what it writes
  print '(5i3)', a, b
end
