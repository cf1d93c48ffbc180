! MOVE_ALLOC frees what its destination held, and a pointer still looks there.
program moved_target
  implicit none
  real, allocatable, target :: old(:), new(:)
  real, pointer :: first
  allocate (old(2), new(4), source=1.0)
  first => old(1)
  call move_alloc(new, old)
  first = 0 ! FAULT: use-after-free
end program
