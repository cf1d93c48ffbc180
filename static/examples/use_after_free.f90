program use_after_free
  integer, allocatable, target :: a(:)
  integer, pointer :: first
  a = [1, 2]
  first => a(1)
  a = [a, 3]
  print *, first + 1  ! FAULT: use-after-free
end
