program null_access
  call greet(3)
  call greet()
contains
  subroutine greet(times)
    integer, optional :: times
    print *, 2 * times  ! FAULT: null-access
  end
end
