program caller
  n = 21
  call double(n)
  print *, n
end
