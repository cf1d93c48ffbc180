program double_free
  real, pointer :: p(:), q(:)
  allocate(p(4))
  q => p
  deallocate(p)
  deallocate(q)  ! FAULT: double-free
end
