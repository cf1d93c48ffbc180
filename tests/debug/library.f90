subroutine double(n)
  n = 2 * n
end
