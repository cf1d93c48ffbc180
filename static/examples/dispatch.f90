module shapes
  type square
    real :: side
  contains
    procedure :: area
  end type
  type, extends(square) :: frame
    real :: hole
  contains
    procedure :: area => frame_area
  end type
contains
  subroutine show(s)
    class(square) :: s
    print *, s%area()
  end
  real function area(s)
    class(square) :: s
    area = s%side**2
  end
  real function frame_area(s)
    class(frame) :: s
    frame_area = s%side**2 - s%hole**2
  end
end
use shapes
call show(square(3.0))
call show(frame(3.0, 1.0))
end
