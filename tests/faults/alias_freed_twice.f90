! Two pointers to one scalar are both deallocated.
program alias_freed_twice
  implicit none
  real, pointer :: p, q
  allocate (p)
  q => p
  deallocate (p)
  deallocate (q) ! FAULT: double-free
end program
