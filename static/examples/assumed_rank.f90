program assumed_rank
  real :: s = 1, m(2, 3) = 2
  call tell(m)
  call tell(s)
contains
  subroutine tell(x)
    real :: x(..)
    select rank (x)
    rank (0)
      print *, 'the scalar', x
    rank default
      print *, 'an array of shape', shape(x)
    end select
  end
end
