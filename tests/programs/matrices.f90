! MATMUL, DOT_PRODUCT, TRANSPOSE, RESHAPE and small powers, on mixed types and any bounds.
! Stops with the number of the first check that fails.
program matrices
  implicit none
  integer :: a(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3]), from_zero(0:5) = [1, 2, 3, 4, 5, 6]
  integer, allocatable :: negative(:)
  real(8) :: v(3) = [1, 0, 2], x = 16
  complex :: z(2) = [(1, 2), (0, 1)]
  logical :: links(2, 2) = reshape([.false., .true., .true., .false.], [2, 2])
  character(2) :: words(4) = ['ab', 'cd', 'ef', 'gh']
  integer :: n = 3

  if (any(matmul(a, v) /= [11, 14]) .or. any(matmul([1, -1], a) /= -1)) error stop 1
  if (any(matmul(a, transpose(a)) /= reshape([35, 44, 44, 56], [2, 2]))) error stop 2
  if (any(matmul(transpose(a), z) /= [(1, 4), (3, 10), (5, 16)])) error stop 3
  if (any(matmul(links, links) .eqv. links)) error stop 4
  if (dot_product(z, z) /= 6 .or. dot_product(a(1, :), v) /= 11) error stop 5
  if (dot_product(links(:, 1), links(:, 2))) error stop 6

  allocate (negative(-4:1), source=from_zero)
  if (any(reshape(from_zero, [2, n]) /= a)) error stop 10
  if (any(reshape(negative, [2, n]) /= a)) error stop 11
  if (any(reshape(a, [n * 3], pad=from_zero(:1)) /= [1, 2, 3, 4, 5, 6, 1, 2, 1])) error stop 12
  if (any(reshape(a, [n, 2], order=[2, 1]) /= transpose(a))) error stop 13
  if (any(reshape(transpose(reshape(words, [2, 2])), [4]) /= ['ab', 'ef', 'cd', 'gh'])) error stop 14

  if (x**3 /= 4096 .or. x**(-2) /= 1d0 / 256 .or. n**4 /= 81 .or. z(1)**2 /= (-3, 4)) error stop 20
  if (x**0.5d0 /= 4 .or. x**0.75d0 /= 8 .or. x**(-0.5d0) /= 0.25 .or. x**3d0 /= 4096) error stop 21
  print *, 'ok'
end program
