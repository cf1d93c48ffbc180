program endless
  integer(8) :: n = 0
  print *, 'started'
  do
    n = n + 1
  end do
end
