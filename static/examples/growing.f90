program growing
  integer, allocatable :: a(:)
  a = [1]
  do i = 2, 4
    a = [a, i * i]  ! another shape, so other memory
  end do
  print *, a
end
