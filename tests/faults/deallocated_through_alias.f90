integer, pointer :: p(:), q(:)
allocate(p(3))
q => p
deallocate(p)
deallocate(q) ! FAULT: double-free
end
