module particles
  type particle
    integer :: id
    real(8) :: mass
  end type
  type(particle) :: p(3) = [particle(1, 0.5), particle(2, 1.0), particle(3, 1.5)]
contains
  subroutine show(x)
    real(8) :: x(:)
    print '(3f5.1)', x
  end
end
use particles
call show(p%mass)
end
