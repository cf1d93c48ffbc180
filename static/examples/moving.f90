program moving
  real, allocatable :: old(:), new(:)
  allocate(old(-1:2), source=1.5)
  call move_alloc(old, new)
  print *, allocated(old), lbound(new), sum(new)
end
