program invalid_access
  use iso_c_binding, only: c_f_pointer, c_null_ptr
  real(8), target :: x = 3.14d0
  real(8), pointer :: p
  call c_f_pointer(transfer(x, c_null_ptr), p)  ! meant: c_loc(x)
  print *, 2 * p  ! FAULT: invalid-access
end
