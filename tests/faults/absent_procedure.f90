! An optional procedure is called without a test of its presence.
program absent_procedure
  implicit none
  call visit()
contains
  subroutine visit(action)
    procedure(), optional :: action
    call action() ! FAULT: null-access
  end subroutine
end program
