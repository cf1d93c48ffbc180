! A pointer is nullified and then assigned to.
program disassociated
  implicit none
  integer, target :: row(3)
  integer, pointer :: p(:)
  p => row
  nullify (p)
  p = 0 ! FAULT: null-access
end program
