! A local allocatable is freed when its procedure returns.
program returned_allocatable
  implicit none
  integer, pointer :: kept(:)
  call make(kept)
  print *, sum(kept) ! FAULT: use-after-free
contains
  subroutine make(p)
    integer, pointer :: p(:)
    integer, allocatable, target :: local(:)
    local = [1, 2, 3]
    p => local
  end subroutine
end program
