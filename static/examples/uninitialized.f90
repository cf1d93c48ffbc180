program uninitialized
  call add([1.0, 2.0, 3.0])
contains
  subroutine add(x)
    real :: x(:), total
    do i = 1, size(x)
      total = total + x(i)
    end do
    print *, total  ! FAULT: uninitialized
  end
end
