"""Maps, stages and solutions as text, with their readers and writers. Internal."""
