"""What differs between the printed rulebooks. The basic rules' switches choose among these."""
