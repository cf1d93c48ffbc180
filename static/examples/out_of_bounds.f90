program out_of_bounds
  integer :: a(3, 3) = 0
  do i = 1, 3
    a(i + 1, 1) = i  ! FAULT: out-of-bounds
  end do
  print *, a
end
