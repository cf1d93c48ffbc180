! An internal procedure sees no upper bound on its host's assumed-size array.
subroutine show(a)
  integer :: a(2, *)
  call inner
contains
  subroutine inner
    print *, a(2, 3)
  end subroutine
end subroutine

call show([1, 2, 3, 4, 5, 6])
end
