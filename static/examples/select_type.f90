subroutine tell(x)
  class(*) :: x
  select type (x)
  type is (integer)
    print *, 'the integer', x
  type is (real)
    print *, 'the real', x
  class default
    print *, 'something else'
  end select
end
interface
  subroutine tell(x)
    class(*) :: x
  end
end interface
call tell(1)
call tell(2.5)
call tell(.true.)
end
